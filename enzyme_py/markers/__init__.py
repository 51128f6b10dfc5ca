"""Finds marker calls, decodes them into requests, and fits a derivative's result to the call."""
