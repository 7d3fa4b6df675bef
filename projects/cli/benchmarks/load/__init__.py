"""Clients that edit together, on any server whose frames a `Dialect` can speak."""
