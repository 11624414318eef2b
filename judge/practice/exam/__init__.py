"""Mock exams, for `judge exam`. job.py is the entry point."""
