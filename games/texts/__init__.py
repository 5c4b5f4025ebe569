"""What people read, in their own language, in place of the engine's permanent keys."""
