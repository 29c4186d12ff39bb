//! Writes values with real serde formats, and reads them back.

#![cfg(test)]

mod formats;
mod fourth_row;
mod message_pack_bin;
mod messages;
mod round_trips;
mod streamed_cbor;
