"""Turns results into text. No other layer formats output."""
