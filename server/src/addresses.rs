//! The addresses at which the server can be reached.

use std::net::{IpAddr, SocketAddr};

use if_addrs::Interface;

/// There is always one. Where it listens on every address, the likeliest to suit a guest comes first.
pub fn reachable_at(bound: SocketAddr) -> Vec<SocketAddr> {
    let mut own = if_addrs::get_if_addrs().unwrap_or_default();
    own.retain(|each| !each.is_link_local() && each.ip().is_ipv4() == bound.is_ipv4());
    if !bound.ip().is_unspecified() || own.is_empty() {
        return vec![bound];
    }
    own.sort_by_key(|each| (each.is_loopback(), !each.is_oper_up(), seems_virtual(each)));
    own.iter().map(|each| SocketAddr::new(each.ip(), bound.port())).collect()
}

/// A VPN is point to point. Docker, WSL and virtual machines make this computer their network's first.
fn seems_virtual(interface: &Interface) -> bool {
    interface.is_p2p() || matches!(interface.ip(), IpAddr::V4(ip) if ip.octets()[3] == 1)
}
