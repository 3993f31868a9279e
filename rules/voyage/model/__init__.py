"""The structs, enums and printed tables of a voyage, and the geometry of its grid."""
