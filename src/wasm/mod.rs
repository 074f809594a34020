//! The only Rust that knows JavaScript: it converts, calls, and converts back.
//!
//! `lib/index.ts` exports what the package promises, and `lib/page.ts` the rest, for the page alone. The
//! TypeScript types are generated into `pkg/core.d.ts` by tsify. It refers to a type by its bare Rust
//! name, so each type that crosses derives `Tsify` and has a name of its own.

mod anydice;
mod arguments;
mod board;
mod compare;
mod fairness;
mod host;
mod lesson;
mod lists;
mod memory;
mod odds;
mod packed_roll;
mod reach;
mod recycling;
mod results;
mod rolls;

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const DERIVED_TYPES: &str = include_str!("derived.d.ts");
