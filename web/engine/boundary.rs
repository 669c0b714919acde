//! How values, errors and the language cross to JavaScript.

use fliperama::words::{Explain, Lang};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::Tsify;
use wasm_bindgen::JsValue;

pub type Fallible<T = ()> = Result<T, Refusal>;

/// A text in both languages, so that it changes when the user switches language.
#[derive(Serialize, Tsify)]
pub struct Bilingual {
    pt: String,
    en: String,
}

impl Bilingual {
    pub fn new(text: impl Fn(Lang) -> String) -> Self {
        Self { pt: text(Lang::Pt), en: text(Lang::En) }
    }
}

/// An error for JavaScript.
#[derive(Serialize)]
pub struct Refusal {
    #[serde(flatten)]
    text: Bilingual,
    /// The flag of the setting that is refused, if one is.
    setting: Option<&'static str>,
}

impl Refusal {
    pub fn of_setting(flag: &'static str, error: impl Explain) -> Self {
        Self { setting: Some(flag), ..error.into() }
    }
}

impl<E: Explain> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self { text: Bilingual::new(|lang| error.explain(lang)), setting: None }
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

pub fn from_js<T: DeserializeOwned>(value: &JsValue) -> T {
    let json = js_sys::JSON::stringify(value).expect("the page passes plain objects");
    serde_json::from_str(&String::from(json)).expect("TypeScript has checked the type")
}

pub fn language(code: &str) -> Lang {
    if code == "pt" { Lang::Pt } else { Lang::En }
}
