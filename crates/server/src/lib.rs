//! The HTTP API and the pages. Internal to Siembra.
