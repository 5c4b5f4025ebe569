"""What people fill in. A form checks and tidies, and a service writes."""
