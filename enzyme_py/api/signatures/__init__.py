"""What does a function take and return?"""
