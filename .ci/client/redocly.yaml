extends: [recommended-strict]
rules:
  # The project has chosen no licence.
  info-license: off
  info-license-strict: off
  # Errors are one problem document, declared once a route as its default answer.
  operation-4xx-response: off
  no-invalid-parameter-examples: error
  no-invalid-schema-examples: error
