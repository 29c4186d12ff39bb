//! The formats, behind one interface.

use std::error::Error;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Bincode,
    Bitcode,
    Cbor,
    CborValue,
    Csv,
    Json,
    JsonValue,
    MessagePack,
    Postcard,
    Pot,
    Ron,
    Toml,
    TomlValue,
}

use Format::*;

pub const FORMATS: [Format; 13] = [
    Bincode,
    Bitcode,
    Cbor,
    CborValue,
    Csv,
    Json,
    JsonValue,
    MessagePack,
    Postcard,
    Pot,
    Ron,
    Toml,
    TomlValue,
];

/// A TOML document must be a table, so there each value is the only entry of one.
#[derive(Serialize, Deserialize)]
struct Document<T> {
    value: T,
}

impl Format {
    /// Serializes `value`, which must succeed, and deserializes it as a `T`.
    pub fn round_trip<T: DeserializeOwned>(
        self,
        value: &impl Serialize,
    ) -> Result<T, Box<dyn Error>> {
        Ok(match self {
            Bincode => {
                let config = bincode::config::standard();
                let bytes = bincode::serde::encode_to_vec(value, config).unwrap();
                bincode::serde::decode_from_slice(&bytes, config)?.0
            }
            Bitcode => bitcode::deserialize(&bitcode::serialize(value).unwrap())?,
            Cbor => {
                let mut bytes = Vec::new();
                ciborium::into_writer(value, &mut bytes).unwrap();
                ciborium::from_reader(&bytes[..])?
            }
            CborValue => ciborium::Value::serialized(value).unwrap().deserialized()?,
            Csv => {
                let bytes = write_csv_record(value);
                let mut reader = csv::ReaderBuilder::new()
                    .has_headers(false)
                    .from_reader(&bytes[..]);
                reader.deserialize().next().unwrap()?
            }
            Json => serde_json::from_str(&serde_json::to_string(value).unwrap())?,
            JsonValue => serde_json::from_value(serde_json::to_value(value).unwrap())?,
            MessagePack => rmp_serde::from_slice(&rmp_serde::to_vec(value).unwrap())?,
            Postcard => postcard::from_bytes(&postcard::to_vec(value).unwrap())?,
            Pot => pot::from_slice(&pot::to_vec(value).unwrap())?,
            Ron => ron::from_str(&ron::to_string(value).unwrap())?,
            Toml => {
                let text = toml::to_string(&Document { value }).unwrap();
                toml::from_str::<Document<T>>(&text)?.value
            }
            TomlValue => toml::Value::try_from(value).unwrap().try_into()?,
        })
    }
}

pub fn write_csv_record(value: &impl Serialize) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new()
        .has_headers(false)
        .from_writer(Vec::new());
    writer.serialize(value).unwrap();
    writer.into_inner().unwrap()
}
