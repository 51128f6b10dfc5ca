"""The C through which Python and XLA call a function and its derivatives."""
