//! The only Rust that knows JavaScript: it converts, calls, and converts back.
//!
//! `lib/index.ts` gives `api` its types and exports it. `page` is for the page alone.

mod api;
mod convert;
mod page;
