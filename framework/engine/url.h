#pragma once

#include <optional>
#include <string>

namespace dinkel::engine {

struct Url {
  std::string scheme;
  std::string user;
  bool has_password = false;
  std::string host;  // an IPv6 address keeps its brackets
  std::string port;  // the scheme's usual one, if it is not given and libcurl knows it
  std::string path;
  std::string query;
  std::string without_credentials;  // the whole URL
};

// None unless it is a URL with a scheme.
std::optional<Url> parse_url(const std::string& text);

// Throws InputError if it holds a password, which would end up in logs and findings.
void refuse_password(const Url& url);

}  // namespace dinkel::engine
