//! The server as a client meets it.

mod api;
mod description;
mod pages;
mod support;
