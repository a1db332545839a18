//! Real responses fit the OpenAPI description, whose rules and engine types are written apart from the code.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use siembra_rules::{Game, Variant};

use crate::support::{get, post, send};

/// The names of the fields that `schema` describes, if `value` fits it. Extra fields are left to the caller, for `allOf`.
fn described(api: &Value, schema: &Value, value: &Value) -> Option<BTreeSet<String>> {
    if let Some(reference) = schema["$ref"].as_str() {
        return described(api, api.pointer(&reference[1..])?, value);
    }
    if let Some(choices) = schema["oneOf"].as_array() {
        return choices.iter().find_map(|choice| described(api, choice, value));
    }
    if let Some(parts) = schema["allOf"].as_array() {
        let names: Option<Vec<_>> = parts.iter().map(|part| described(api, part, value)).collect();
        return Some(names?.into_iter().flatten().collect());
    }
    let allows = |kind: &str| {
        schema["type"] == kind || schema["type"].as_array().is_some_and(|kinds| kinds.contains(&json!(kind)))
    };
    let schema_of = |name: &String| {
        schema["properties"]
            .get(name)
            .or(schema.get("additionalProperties").filter(|other| other.is_object()))
    };
    let fitting = match value {
        Value::Null => allows("null"),
        Value::Bool(_) => allows("boolean"),
        Value::Number(number) => allows("number") || (allows("integer") && number.is_i64()),
        Value::String(_) => {
            allows("string") && schema["enum"].as_array().is_none_or(|known| known.contains(value))
        }
        Value::Array(items) => allows("array") && items.iter().all(|item| fits(api, &schema["items"], item)),
        Value::Object(fields) => {
            let mut required = schema["required"].as_array().into_iter().flatten().filter_map(Value::as_str);
            allows("object")
                && required.all(|name| fields.contains_key(name))
                && fields
                    .iter()
                    .all(|(name, field)| schema_of(name).is_none_or(|schema| fits(api, schema, field)))
        }
    };
    let names = value.as_object().into_iter().flat_map(|fields| fields.keys());
    fitting.then(|| names.filter(|name| schema_of(name).is_some()).cloned().collect())
}

fn fits(api: &Value, schema: &Value, value: &Value) -> bool {
    described(api, schema, value)
        .is_some_and(|names| names.len() == value.as_object().map_or(0, |fields| fields.len()))
}

#[tokio::test]
async fn responses_have_exactly_the_fields_that_are_described() {
    let api = get("/api/openapi.json", &[]).await.json();
    let fit = |method: &str, path: &str, status: &str, value: &Value| {
        fits(
            &api,
            &api["paths"][path][method]["responses"][status]["content"]["application/json"]["schema"],
            value,
        )
    };
    let mut requests = vec![
        ("/api/play/hint", json!({"game": "wari"})),
        ("/api/play/computer", json!({"setup": {"game": "wari"}, "level": 1})),
    ];
    for variant in Variant::defaults() {
        requests.push(("/api/play/decide", json!({"setup": {"game": variant.name()}, "path": [0]})));
        let mut game = Game::new(variant);
        while let Some(text) = game.legal().pop().filter(|_| game.moves().len() < 200) {
            game.play(&text).unwrap();
            if game.moves().len() < 4 || game.outcome().is_some() {
                requests.push(("/api/play/view", json!({"game": variant.name(), "moves": game.moves()})));
            }
        }
    }
    for (path, body) in requests {
        let answer = post(path, body).await.json();
        assert!(fit("post", path, "200", &answer), "{path}: {answer}");
    }
    assert!(fit("get", "/api/catalogue", "200", &get("/api/catalogue", &[]).await.json()));
    assert!(fit(
        "post",
        "/api/records/read",
        "200",
        &send("POST", "/api/records/read", &[], "[South \"Ama\"] F").await.json()
    ));
    assert!(fit(
        "post",
        "/api/records/read",
        "default",
        &send("POST", "/api/records/read", &[], "F f F").await.json()
    ));
    assert!(!fit("post", "/api/play/computer", "200", &json!({"move": "F", "extra": 1})));
    assert!(!fit("post", "/api/play/computer", "200", &json!({"move": 6})));
}
