//! The input forms.
