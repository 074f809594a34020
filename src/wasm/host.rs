//! What the core asks of JavaScript while it works.

use js_sys::{Function, Reflect};
use wasm_bindgen::prelude::*;

/// Milliseconds on a clock that windows, workers and Node all have.
pub fn clock() -> impl Fn() -> f64 {
    let performance = Reflect::get(&js_sys::global(), &"performance".into()).ok().filter(JsValue::is_object);
    let performance = performance.map(JsCast::unchecked_into::<web_sys::Performance>);
    move || performance.as_ref().map_or_else(js_sys::Date::now, web_sys::Performance::now)
}

#[wasm_bindgen]
extern "C" {
    /// A callback that hears what share of the work is done.
    #[wasm_bindgen(extends = Function, typescript_type = "(share: number) => void")]
    pub type Progress;
}

impl Progress {
    /// A callback that throws does not stop the work.
    pub fn reporter(&self) -> impl Fn(f64) {
        |share| drop(self.call1(&JsValue::NULL, &share.into()))
    }
}
