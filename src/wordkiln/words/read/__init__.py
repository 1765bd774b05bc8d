"""Read a user's word list, in whatever form it comes."""
