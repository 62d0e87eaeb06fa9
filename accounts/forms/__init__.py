"""The account forms, and the fields and mixins that every app's forms use."""
