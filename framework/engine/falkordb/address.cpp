#include "engine/falkordb/address.h"

#include <netdb.h>
#include <re2/re2.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <memory>

#include "support/error.h"

namespace dinkel::engine::falkordb {
namespace {

Descriptor connected_socket(int family, const sockaddr* peer, socklen_t size) {
  Descriptor connection(socket(family, SOCK_STREAM | SOCK_CLOEXEC, 0));
  const timeval connect_limit{.tv_sec = 10};
  setsockopt(connection.number(), SOL_SOCKET, SO_SNDTIMEO, &connect_limit, sizeof connect_limit);
  if (connect(connection.number(), peer, size) != 0) return {};
  return connection;
}

}  // namespace

// No message repeats the URL, which may hold a password.
Address parse_address(const std::string& url) {
  static const RE2 kUnix(R"((?:redis\+)?unix://(/.{1,106}))");
  static const RE2 kTcp(
      R"((?:(?:redis|falkor)://)?(?:([^:@/]+)@)?(?:\[([0-9a-fA-F:.]+)\]|([\w.-]+))(?::(\d{1,5}))?(?:/(\d*))?)");
  static const RE2 kPassword(R"(^(\w+://)?[^:@/]*:([^/].*)?@)");
  Address address;
  std::string ipv6;
  if (RE2::FullMatch(url, kUnix, &address.socket_path)) return address;
  if (RE2::FullMatch(url, kTcp, &address.user, &ipv6, &address.host, &address.port,
                     &address.database)) {
    address.host += ipv6;
    if (address.port.empty()) address.port = "6379";
    return address;
  }
  if (RE2::PartialMatch(url, kPassword)) {
    throw InputError("the URL holds a password; put it in DINKEL_PASSWORD instead");
  }
  if (url.starts_with("rediss://")) {
    throw InputError("TLS (rediss://) is not supported for this engine; use a tunnel");
  }
  throw InputError("the URL must be redis://[user@]host[:port][/database] or unix:///path");
}

Descriptor connect_to(const Address& address) {
  if (!address.socket_path.empty()) {
    sockaddr_un peer{.sun_family = AF_UNIX};
    address.socket_path.copy(peer.sun_path, sizeof peer.sun_path - 1);
    return connected_socket(AF_UNIX, reinterpret_cast<const sockaddr*>(&peer), sizeof peer);
  }
  const addrinfo wanted{.ai_socktype = SOCK_STREAM};
  addrinfo* first = nullptr;
  if (getaddrinfo(address.host.c_str(), address.port.c_str(), &wanted, &first) != 0) return {};
  const std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> owned(first, &freeaddrinfo);
  for (const addrinfo* peer = first; peer != nullptr; peer = peer->ai_next) {
    if (Descriptor connection =
            connected_socket(peer->ai_family, peer->ai_addr, peer->ai_addrlen)) {
      return connection;
    }
  }
  return {};
}

}  // namespace dinkel::engine::falkordb
