"""The laboratory's runs, as its pages start and show them."""
