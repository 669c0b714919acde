//! How values, errors and the language cross to JavaScript.

use fliperama::words::{Explain, Lang};
use serde::Serialize;
use wasm_bindgen::JsValue;

pub type Fallible<T = ()> = Result<T, Refusal>;

/// An error for JavaScript. It has both languages, so that it changes when the user switches language.
#[derive(Serialize)]
pub struct Refusal {
    pt: String,
    en: String,
}

impl<E: Explain> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self { pt: error.explain(Lang::Pt), en: error.explain(Lang::En) }
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        to_js(&refusal)
    }
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    let json = serde_json::to_string(value).expect("a scene is valid JSON");
    js_sys::JSON::parse(&json).expect("serde writes valid JSON")
}

pub fn language(code: &str) -> Lang {
    if code == "pt" { Lang::Pt } else { Lang::En }
}
