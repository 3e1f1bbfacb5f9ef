//! Makes a tree of any value that serde can serialize.
//!
//! Unlike a `serde_json::Value`, the tree keeps the order of fields and the names of structs, and
//! never enters a field that is skipped.

use std::cell::Cell;

use serde::ser::{self, Serialize};

use super::error::Failure;
use super::{Data, MAX_DEPTH, Record, RecordError, RecordMapping};
use crate::key::{Cue, Key};
use crate::resource::Capacity;
use crate::spelling::{capitalized, nfc};

type Outcome<T = Data> = Result<T, Failure>;

pub(super) fn to_data(
    value: &(impl Serialize + ?Sized),
    mapping: &RecordMapping,
    capacity: Capacity,
) -> Result<Data, RecordError> {
    let shared = Shared { mapping, capacity, parts: Cell::new(0), bytes: Cell::new(0) };
    value
        .serialize(Serializer { shared: &shared, field: "", depth: 0 })
        .map_err(|failure| failure.0)
}

struct Shared<'a> {
    mapping: &'a RecordMapping,
    capacity: Capacity,
    parts: Cell<usize>,
    bytes: Cell<usize>,
}

#[derive(Clone, Copy)]
struct Serializer<'a> {
    shared: &'a Shared<'a>,
    /// The field that the value is in.
    field: &'a str,
    depth: usize,
}

impl<'a> Serializer<'a> {
    /// Serializes a part of the value. Shared pointers can make a small value endless.
    fn part(self, field: &str, value: &(impl Serialize + ?Sized)) -> Outcome {
        let Shared { parts, capacity, .. } = self.shared;
        if self.depth == MAX_DEPTH {
            return Err(RecordError::TooDeep { path: String::new(), limit: MAX_DEPTH }.into());
        }
        if parts.replace(parts.get() + 1) == capacity.statements {
            return Err(RecordError::TooManyValues { limit: capacity.statements }.into());
        }
        value.serialize(Serializer { shared: self.shared, field, depth: self.depth + 1 })
    }

    fn list(self, variant: Option<&'static str>) -> Outcome<List<'a>> {
        Ok(List { serializer: self, variant, members: Vec::new() })
    }

    fn fields(self, type_name: Option<&'static str>) -> Outcome<Fields<'a>> {
        Ok(Fields {
            serializer: self,
            record: Record { type_name, ..Record::default() },
            key: None,
        })
    }

    /// "in stock" for `InStock`, but "New Zealand" as a country, and "EUR" as it is.
    fn variant(self, type_name: &str, variant: &str) -> Data {
        let is_proper = [type_name, self.field]
            .iter()
            .any(|name| Cue::PROPER.has(Key::new(*name).split_head().1));
        let words = Key::new(variant).words;
        let is_camel_case = variant.chars().all(char::is_alphabetic)
            && !variant
                .chars()
                .zip(variant.chars().skip(1))
                .any(|(a, b)| a.is_uppercase() && b.is_uppercase());
        match words.split(' ') {
            _ if !is_camel_case || variant.len() == 1 => Data::text(variant),
            words if is_proper && variant.starts_with(char::is_uppercase) => {
                Data::text(&Vec::from_iter(words.map(capitalized)).join(" "))
            }
            _ => Data::text(&words),
        }
    }
}

macro_rules! serialize_numbers {
    ($($method:ident: $number:ty),*) => {$(
        fn $method(self, number: $number) -> Outcome {
            // With no datatype, 1987 can still be a year.
            let text = number.to_string();
            Ok(if text == "NaN" { Data::Missing } else { Data::Value(text.into()) })
        }
    )*};
}

impl<'a> ser::Serializer for Serializer<'a> {
    type Ok = Data;
    type Error = Failure;
    type SerializeSeq = List<'a>;
    type SerializeTuple = List<'a>;
    type SerializeTupleStruct = List<'a>;
    type SerializeTupleVariant = List<'a>;
    type SerializeMap = Fields<'a>;
    type SerializeStruct = Fields<'a>;
    type SerializeStructVariant = Fields<'a>;

    serialize_numbers!(serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64);
    serialize_numbers!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64);
    serialize_numbers!(serialize_i128: i128, serialize_u128: u128);
    serialize_numbers!(serialize_f32: f32, serialize_f64: f64);

    fn serialize_bool(self, truth: bool) -> Outcome {
        Ok(Data::Value(truth.into()))
    }

    fn serialize_char(self, letter: char) -> Outcome {
        self.serialize_str(&letter.to_string())
    }

    fn serialize_str(self, text: &str) -> Outcome {
        let mut bytes = self.shared.bytes.get();
        self.shared.capacity.spend(&mut bytes, text.len()).map_err(RecordError::from)?;
        self.shared.bytes.set(bytes);
        Ok(Data::text(text))
    }

    /// Raw bytes have no words.
    fn serialize_bytes(self, _: &[u8]) -> Outcome {
        Ok(Data::Missing)
    }

    fn serialize_none(self) -> Outcome {
        Ok(Data::Missing)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Outcome {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Outcome {
        Ok(Data::Missing)
    }

    fn serialize_unit_struct(self, _: &'static str) -> Outcome {
        Ok(Data::Missing)
    }

    fn serialize_unit_variant(self, name: &'static str, _: u32, variant: &'static str) -> Outcome {
        Ok(self.variant(name, variant))
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(
        self,
        _: &'static str,
        value: &T,
    ) -> Outcome {
        self.part(self.field, value)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        name: &'static str,
        _: u32,
        variant: &'static str,
        value: &T,
    ) -> Outcome {
        Ok(match self.part(self.field, value)? {
            data if (name, variant) == ("Result", "Ok") => data,
            Data::Record(mut record) => {
                record.fields.push((Key::new("type"), self.variant(name, variant)));
                record.into()
            }
            data => tagged(variant, data),
        })
    }

    fn serialize_seq(self, _: Option<usize>) -> Outcome<List<'a>> {
        self.list(None)
    }

    fn serialize_tuple(self, _: usize) -> Outcome<List<'a>> {
        self.list(None)
    }

    fn serialize_tuple_struct(self, _: &'static str, _: usize) -> Outcome<List<'a>> {
        self.list(None)
    }

    fn serialize_tuple_variant(
        self,
        _: &'static str,
        _: u32,
        variant: &'static str,
        _: usize,
    ) -> Outcome<List<'a>> {
        self.list(Some(variant))
    }

    fn serialize_map(self, _: Option<usize>) -> Outcome<Fields<'a>> {
        self.fields(None)
    }

    fn serialize_struct(self, name: &'static str, _: usize) -> Outcome<Fields<'a>> {
        self.fields(Some(name))
    }

    fn serialize_struct_variant(
        self,
        name: &'static str,
        _: u32,
        variant: &'static str,
        _: usize,
    ) -> Outcome<Fields<'a>> {
        let mut fields = self.fields(Some(name))?;
        fields.record.fields.push((Key::new("type"), self.variant(name, variant)));
        Ok(fields)
    }
}

/// A variant's value, as a field that has the variant's name.
fn tagged(variant: &str, data: Data) -> Data {
    Data::record(vec![(Key::new(variant), data)])
}

struct List<'a> {
    serializer: Serializer<'a>,
    variant: Option<&'static str>,
    members: Vec<Data>,
}

macro_rules! serialize_as_list {
    ($($shape:ident::$method:ident),*) => {$(
        impl ser::$shape for List<'_> {
            type Ok = Data;
            type Error = Failure;

            fn $method<T: Serialize + ?Sized>(&mut self, value: &T) -> Outcome<()> {
                self.members.push(self.serializer.part(self.serializer.field, value)?);
                Ok(())
            }

            fn end(self) -> Outcome {
                let list = Data::List(self.members);
                Ok(self.variant.into_iter().fold(list, |list, variant| tagged(variant, list)))
            }
        }
    )*};
}

serialize_as_list!(SerializeSeq::serialize_element, SerializeTuple::serialize_element);
serialize_as_list!(SerializeTupleStruct::serialize_field, SerializeTupleVariant::serialize_field);

struct Fields<'a> {
    serializer: Serializer<'a>,
    record: Record,
    /// The key of a map's entry whose value is yet to come.
    key: Option<String>,
}

impl Fields<'_> {
    fn push(&mut self, name: &str, value: &(impl Serialize + ?Sized)) -> Outcome<()> {
        if !self.serializer.shared.mapping.skips(self.serializer.field, name) {
            let data = self.serializer.part(name, value).map_err(|failure| failure.under(name))?;
            self.record.fields.push((Key::new(nfc(name)), data));
        }
        Ok(())
    }
}

impl ser::SerializeMap for Fields<'_> {
    type Ok = Data;
    type Error = Failure;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Outcome<()> {
        self.key = match self.serializer.part("", key)? {
            Data::Value(key) => Some(key.text().into()),
            Data::Missing => None,
            _ => return Err(RecordError::InvalidKey { path: String::new() }.into()),
        };
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Outcome<()> {
        let name = self.key.take().unwrap_or_default();
        self.push(&name, value)
    }

    fn end(self) -> Outcome {
        Ok(self.record.into())
    }
}

macro_rules! serialize_as_record {
    ($($shape:ident),*) => {$(
        impl ser::$shape for Fields<'_> {
            type Ok = Data;
            type Error = Failure;

            fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &'static str, value: &T) -> Outcome<()> {
                self.push(name, value)
            }

            fn end(self) -> Outcome {
                Ok(self.record.into())
            }
        }
    )*};
}

serialize_as_record!(SerializeStruct, SerializeStructVariant);
