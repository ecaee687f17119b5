#include "engine/neo4j/http.h"

#include <curl/curl.h>

#include <array>
#include <string_view>

#include "engine/url.h"
#include "support/error.h"
#include "support/text.h"

namespace dinkel::engine::neo4j {
namespace {

constexpr std::size_t kMaxBodyBytes = std::size_t{64} << 20;
constexpr int kPollMilliseconds = 100;

std::size_t append_body(char* bytes, std::size_t /*one*/, std::size_t count, void* target) {
  auto& response = *static_cast<HttpResponse*>(target);
  response.too_large = response.body.size() + count > kMaxBodyBytes;
  if (response.too_large) return 0;
  response.body.append(bytes, count);
  return count;
}

CURL* new_transfer() {
  static const CURLcode initialised = curl_global_init(CURL_GLOBAL_DEFAULT);
  CURL* transfer = initialised == CURLE_OK ? curl_easy_init() : nullptr;
  if (transfer == nullptr) throw RunError("cannot initialise libcurl");
  return transfer;
}

}  // namespace

Endpoint parse_endpoint(const std::string& url) {
  // The URL is never quoted, since it may hold a password.
  const std::optional<Url> parts = parse_url(url);
  if (!parts || (parts->scheme != "http" && parts->scheme != "https")) {
    throw InputError(
        "Dinkel speaks to Neo4j over HTTP, so the URL must be like http://localhost:7474 or "
        "https://user@host:7473/database");
  }
  refuse_password(*parts);
  const std::string& host = parts->host;
  Endpoint endpoint{.origin = parts->scheme + "://" + host + ":" + parts->port,
                    .loopback = host == "localhost" || host == "[::1]" || host.starts_with("127.")};
  if (!parts->user.empty()) endpoint.user = parts->user;
  std::vector<std::string> segments = split(parts->path, '/');
  std::erase(segments, "");
  if (segments.size() == 2 && segments.front() == "db") segments.erase(segments.begin());
  if (segments.size() > 1) throw InputError("the URL's path must be empty or a database's name");
  if (!segments.empty()) endpoint.database = segments.front();
  return endpoint;
}

struct HttpClient::State {
  std::string origin;
  std::array<char, CURL_ERROR_SIZE> complaint{};
  HttpResponse response;
  std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers{nullptr, curl_slist_free_all};
  std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> transfer{new_transfer(), curl_easy_cleanup};
  std::unique_ptr<CURLM, decltype(&curl_multi_cleanup)> multi{curl_multi_init(),
                                                              curl_multi_cleanup};
};

HttpClient::HttpClient(const Endpoint& endpoint) : state_(std::make_unique<State>()) {
  state_->origin = endpoint.origin;
  CURL* transfer = state_->transfer.get();
  curl_easy_setopt(transfer, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(transfer, CURLOPT_ERRORBUFFER, state_->complaint.data());
  curl_easy_setopt(transfer, CURLOPT_WRITEFUNCTION, append_body);
  curl_easy_setopt(transfer, CURLOPT_WRITEDATA, &state_->response);
  curl_easy_setopt(transfer, CURLOPT_CONNECTTIMEOUT, 30L);
  curl_easy_setopt(transfer, CURLOPT_HTTP_VERSION, static_cast<long>(CURL_HTTP_VERSION_1_1));
  if (endpoint.loopback) curl_easy_setopt(transfer, CURLOPT_NOPROXY, "*");
  if (!endpoint.ca_file.empty())
    curl_easy_setopt(transfer, CURLOPT_CAINFO, endpoint.ca_file.c_str());
  if (!endpoint.password.empty()) {
    curl_easy_setopt(transfer, CURLOPT_USERNAME, endpoint.user.c_str());
    curl_easy_setopt(transfer, CURLOPT_PASSWORD, endpoint.password.c_str());
  }
}

HttpClient::~HttpClient() { abandon(); }

void HttpClient::abandon() {
  curl_multi_remove_handle(state_->multi.get(), state_->transfer.get());
}

void HttpClient::send(const HttpRequest& request) {
  abandon();
  state_->response = {};
  state_->complaint.front() = '\0';
  curl_slist* headers = curl_slist_append(nullptr, "Expect:");  // saves a round trip
  for (const std::string& header : request.headers) {
    headers = curl_slist_append(headers, header.c_str());
  }
  state_->headers.reset(headers);

  CURL* transfer = state_->transfer.get();
  curl_easy_setopt(transfer, CURLOPT_URL, (state_->origin + request.path).c_str());
  curl_easy_setopt(transfer, CURLOPT_HTTPHEADER, headers);
  curl_easy_setopt(transfer, CURLOPT_CUSTOMREQUEST, request.deletes ? "DELETE" : nullptr);
  if (request.body.empty()) {
    curl_easy_setopt(transfer, CURLOPT_HTTPGET, 1L);
  } else {
    curl_easy_setopt(transfer, CURLOPT_COPYPOSTFIELDS, request.body.c_str());
  }
  curl_multi_add_handle(state_->multi.get(), transfer);
}

std::optional<HttpResponse> HttpClient::wait(const GiveUp& give_up) {
  CURLM* multi = state_->multi.get();
  auto last_check = std::chrono::steady_clock::now();
  for (int running = 0; curl_multi_perform(multi, &running) == CURLM_OK && running > 0;) {
    curl_multi_poll(multi, nullptr, 0, kPollMilliseconds, nullptr);
    // Asking may cost a millisecond, which quick requests and each chunk of a body should not pay.
    const auto now = std::chrono::steady_clock::now();
    if (now - last_check < std::chrono::milliseconds(kPollMilliseconds)) continue;
    last_check = now;
    if (give_up()) return std::nullopt;
  }
  int queued = 0;
  const CURLMsg* done = curl_multi_info_read(multi, &queued);
  const CURLcode result = done == nullptr ? CURLE_FAILED_INIT : done->data.result;
  if (result != CURLE_OK) {
    const bool explained = state_->complaint.front() != '\0';
    state_->response.failure = explained ? state_->complaint.data() : curl_easy_strerror(result);
  }
  curl_easy_getinfo(state_->transfer.get(), CURLINFO_RESPONSE_CODE, &state_->response.status);
  abandon();
  return std::move(state_->response);
}

}  // namespace dinkel::engine::neo4j
