//! Prints the step after a glider, but only if it can open no socket.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::{UnixDatagram, UnixListener};

fn main() {
    let opened = [
        TcpListener::bind("127.0.0.1:0").is_ok(),
        UdpSocket::bind("127.0.0.1:0").is_ok(),
        UnixListener::bind("socket").is_ok(),
        UnixDatagram::unbound().is_ok(),
    ];
    if !opened.contains(&true) {
        print!(".....\n...X.\n.X.X.\n..XX.\n.....\n");
    }
}
