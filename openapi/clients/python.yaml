# Settings for openapi-python-client.
project_name_override: tohit-client
package_name_override: tohit_client
# Plain strings in place of an enum class for each field. They also let a type checker narrow on `status`.
literal_enums: true
docstrings_on_attributes: true
post_hooks:
  - ruff check --fix-only --no-cache --no-respect-gitignore .
  - ruff format --no-cache --no-respect-gitignore .
