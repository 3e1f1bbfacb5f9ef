//! Makes one clause, the guest, describe a noun of another, the host: "Oslo, where Ann lives".

mod anchor;
mod animacy;
mod construction;
mod insertion;
mod modifier;
mod pivot;

pub(super) use animacy::is_given_name;
pub(super) use modifier::{embed, is_description};
