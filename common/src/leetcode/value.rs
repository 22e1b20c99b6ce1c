//! Numbers, text and vectors, from LeetCode's JSON and back to it.

use serde_json::Value as Json;

pub trait Value: Sized + 'static {
    fn read(json: &Json) -> Result<Self, String>;
    fn show(&self) -> String;
}

fn expected(what: &str, found: &Json) -> String {
    let found = found.to_string();
    let more = if found.chars().count() > 30 {
        "..."
    } else {
        ""
    };
    format!("expected {what}, found {found:.30}{more}")
}

/// For each type: what it is called in a message, and how it is shown.
macro_rules! scalars {
    ($($($type:ty),+: $what:literal, $show:expr;)*) => {$($(
        impl Value for $type {
            fn read(json: &Json) -> Result<Self, String> {
                let what = concat!($what, " (", stringify!($type), ")");
                serde_json::from_value(json.clone()).map_err(|_| expected(what, json))
            }

            fn show(&self) -> String {
                ($show)(self)
            }
        }
    )+)*};
}

scalars! {
    i32, i64, u8, u32, u64, usize: "an integer that fits", Self::to_string;
    bool: "true or false", Self::to_string;
    f64: "a number", |x| format!("{x:.5}");
    char: "one character in double quotes", |c| serde_json::json!(c).to_string();
    String: "text in double quotes", |text| serde_json::json!(text).to_string();
}

impl<T: Value> Value for Vec<T> {
    fn read(json: &Json) -> Result<Self, String> {
        items(json)?.iter().map(T::read).collect()
    }

    fn show(&self) -> String {
        list(self.iter().map(T::show))
    }
}

pub fn items(json: &Json) -> Result<&Vec<Json>, String> {
    json.as_array().ok_or_else(|| expected("a list", json))
}

pub fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}
