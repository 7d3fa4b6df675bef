"""Comparisons with the tools that teams use now. They are no part of the product, and CI times none of them."""
