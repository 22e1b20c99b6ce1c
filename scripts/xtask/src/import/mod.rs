//! Problems that come from elsewhere.

pub mod companion;
mod http;
