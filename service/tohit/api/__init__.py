"""The HTTP service: decoding, routes, errors, the OpenAPI document and operations."""
