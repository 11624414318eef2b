"""The job of `judge describe`: show a description, and ask a chat assistant for a better one."""
