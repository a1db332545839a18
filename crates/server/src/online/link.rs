//! The address that a friend is sent.

use std::net::{IpAddr, SocketAddr};

use maud::{Markup, html};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::config::Config;
use crate::guard::Arrival;

pub struct Link {
    pub url: String,
    /// It works only on the server's own machine.
    pub is_local: bool,
}

pub fn names_this_machine(host: &str) -> bool {
    let name = host.rsplit_once(':').filter(|(_, port)| !port.ends_with(']')).map_or(host, |(name, _)| name);
    let address = name.trim_matches(['[', ']']).parse::<IpAddr>();
    name == "localhost"
        || name.ends_with(".localhost")
        || address.is_ok_and(|address| address.is_loopback() || address.is_unspecified())
}

/// Home and school routers mostly give out 192.168.x.x, and containers 172.x.x.x.
fn address_on_the_network() -> Option<IpAddr> {
    let addresses = if_addrs::get_if_addrs().ok()?.into_iter().filter(|interface| !interface.is_link_local());
    let addresses = addresses
        .filter_map(|interface| if let IpAddr::V4(address) = interface.ip() { Some(address) } else { None });
    addresses
        .filter(|address| !address.is_loopback())
        .min_by_key(|address| (address.octets()[0] != 192, address.octets()[0] == 172))
        .map(IpAddr::V4)
}

impl Link {
    pub fn to_game(id: &str, arrival: &Arrival, config: &Config) -> Link {
        if let Some(url) = &config.public_url {
            return Link { url: format!("{url}/g/{id}"), is_local: false };
        }
        let mut host = arrival.host.clone().unwrap_or_else(|| config.address.to_string());
        // Whoever opens the server to the network still browses it as localhost.
        if names_this_machine(&host)
            && config.address.ip().is_unspecified()
            && let Some(address) = address_on_the_network()
        {
            host = SocketAddr::new(address, config.address.port()).to_string();
        }
        let scheme = if arrival.is_https { "https" } else { "http" };
        Link { url: format!("{scheme}://{host}/g/{id}"), is_local: names_this_machine(&host) }
    }

    /// The link as a QR code, in SVG.
    pub fn code(&self) -> Option<Markup> {
        const MARGIN: i32 = 4;
        let code = QrCode::encode_text(&self.url, QrCodeEcc::Medium).ok()?;
        let squares = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        let dark: String = squares
            .filter(|&(x, y)| code.get_module(x, y))
            .map(|(x, y)| format!("M{} {}h1v1h-1z", x + MARGIN, y + MARGIN))
            .collect();
        let size = code.size() + 2 * MARGIN;
        Some(html! {
            svg xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (size) " " (size) } shape-rendering="crispEdges" {
                rect width=(size) height=(size) fill="#fff" {}
                path d=(dark) {}
            }
        })
    }
}
