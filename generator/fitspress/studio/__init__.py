"""The editor in the browser: a thin adapter over the calls that the command line uses.

The browser holds the work and sends it with each request, so a restart of the server loses nothing.
"""
