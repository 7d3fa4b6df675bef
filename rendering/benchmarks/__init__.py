"""The culling and sort benchmarks, which the Benchmarks page and `diorama bench` both run."""
