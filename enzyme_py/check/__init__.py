"""`--check`: each marker tests its derivative against finite differences when it runs."""
