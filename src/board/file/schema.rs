//! Generates `boards/board.schema.json`. After changing the format, run `UPDATE_SCHEMA=1 cargo test schema`.

use super::format::File;
use crate::board::Settings;
use schemars::Schema;
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use serde_json::{Value as Json, json};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/boards/board.schema.json");

/// What holds where a file says nothing.
pub fn defaults() -> Settings {
    Settings::resolve(Default::default(), Default::default(), false)
}

pub fn forbid_empty_decks(decks: &mut Schema) {
    decks.ensure_object()["additionalProperties"]["minItems"] = 1.into();
}

pub fn forbid_dice_with_move_by(file: &mut Schema) {
    file.insert("not".into(), json!({ "required": ["dice", "moveBy"] }));
}

pub fn forbid_rival_keys(square: &mut Schema) {
    let rivals = [["move", "draw"], ["rent", "rentPerPip"]].map(|keys| json!({ "required": keys }));
    square.insert("not".into(), json!({ "anyOf": rivals }));
}

/// An optional key is left out, and never `null`.
fn forbid_null(schema: &mut Schema) {
    if let Some(Json::Array(types)) = schema.get("type") {
        let not_null = types[0].clone();
        schema.insert("type".into(), not_null);
    }
    if let Some(Json::Array(choices)) = schema.get("anyOf")
        && let [not_null, null] = &choices[..]
        && null["type"] == "null"
    {
        let not_null = json!([not_null]);
        schema.remove("anyOf");
        schema.insert("allOf".into(), not_null);
    }
    if schema.get("default").is_some_and(Json::is_null) {
        schema.remove("default");
    }
}

/// Removes formats such as `uint32`, which validators do not know, and the line breaks of comments.
fn remove_traces_of_rust(schema: &mut Schema) {
    schema.remove("format");
    if let Some(Json::String(description)) = schema.get_mut("description") {
        *description = description.replace('\n', " ");
    }
}

#[test]
fn the_committed_schema_is_the_generated_one() {
    let generator = SchemaSettings::draft07()
        .with_transform(RecursiveTransform(forbid_null))
        .with_transform(RecursiveTransform(remove_traces_of_rust))
        .into_generator();
    let schema = generator.into_root_schema_for::<File>();
    if std::env::var_os("UPDATE_SCHEMA").is_some() {
        std::fs::write(PATH, serde_json::to_string_pretty(&schema).unwrap() + "\n").unwrap();
    }
    let committed: Schema = serde_json::from_str(&std::fs::read_to_string(PATH).unwrap()).unwrap();
    assert!(committed == schema, "The schema is stale. Run UPDATE_SCHEMA=1 cargo test schema");
}
