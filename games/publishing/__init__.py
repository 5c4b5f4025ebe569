"""What services are asked with, and what they tell other processes with. It sits below them and the sockets."""
