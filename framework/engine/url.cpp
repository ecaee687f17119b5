#include "engine/url.h"

#include <curl/curl.h>

#include <memory>

#include "support/error.h"

namespace dinkel::engine {

std::optional<Url> parse_url(const std::string& text) {
  const std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> parts(curl_url(), curl_url_cleanup);
  if (curl_url_set(parts.get(), CURLUPART_URL, text.c_str(), CURLU_NON_SUPPORT_SCHEME) !=
      CURLUE_OK) {
    return std::nullopt;
  }
  const auto part = [&parts](CURLUPart which, unsigned flags = 0) {
    char* found = nullptr;
    curl_url_get(parts.get(), which, &found, flags);
    const std::unique_ptr<char, decltype(&curl_free)> owner(found, curl_free);
    return std::string(found == nullptr ? "" : found);
  };
  Url url{.scheme = part(CURLUPART_SCHEME),
          .user = part(CURLUPART_USER, CURLU_URLDECODE),
          .has_password = !part(CURLUPART_PASSWORD).empty(),
          .host = part(CURLUPART_HOST),
          .port = part(CURLUPART_PORT, CURLU_DEFAULT_PORT),
          .path = part(CURLUPART_PATH),
          .query = part(CURLUPART_QUERY)};
  for (const CURLUPart secret : {CURLUPART_USER, CURLUPART_PASSWORD}) {
    curl_url_set(parts.get(), secret, nullptr, 0);
  }
  url.without_credentials = part(CURLUPART_URL);
  return url;
}

void refuse_password(const Url& url) {
  if (url.has_password) {
    throw InputError("the URL holds a password; put it in DINKEL_PASSWORD instead");
  }
}

}  // namespace dinkel::engine
