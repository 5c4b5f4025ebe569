"""What the site takes from the machine, or tells it: the time, chance and metrics."""
