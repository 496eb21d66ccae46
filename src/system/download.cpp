#include "system/download.hpp"

#include <curl/curl.h>

#include <memory>
#include <optional>
#include <thread>

#include "core/diagnostic.hpp"
#include "core/text.hpp"
#include "messages/system.hpp"

namespace tco {
namespace {

struct Reply {
  std::size_t most_bytes;
  std::string body{};
  std::optional<Message> problem{};  ///< Absent if the body is whole.
  bool may_pass = false;
  std::chrono::seconds retry_after{};  ///< What the server asks for; 0 if it does not.
};

std::size_t append_to_reply(char* bytes, std::size_t, std::size_t count, void* target) {
  auto& reply = *static_cast<Reply*>(target);
  if (reply.body.size() + count > reply.most_bytes) return 0;
  reply.body.append(bytes, count);
  return count;
}

Reply fetch_once(const std::string& address, const DownloadLimits& limits) {
  const std::unique_ptr<CURL, void (*)(CURL*)> handle(curl_easy_init(), curl_easy_cleanup);
  CURL* curl = handle.get();
  if (curl == nullptr) throw SystemError(msg::curl_cannot_start());
  Reply reply{limits.most_bytes};
  curl_easy_setopt(curl, CURLOPT_URL, address.c_str());
#if LIBCURL_VERSION_NUM >= 0x075500
  curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, address.starts_with("https:") ? "https" : "http,https");
#else
  curl_easy_setopt(curl, CURLOPT_PROTOCOLS,
                   long{address.starts_with("https:") ? CURLPROTO_HTTPS : CURLPROTO_HTTP | CURLPROTO_HTTPS});
#endif
  curl_easy_setopt(curl, CURLOPT_FOLLOWLOCATION, 1L);
  curl_easy_setopt(curl, CURLOPT_MAXREDIRS, 5L);
  curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS, static_cast<long>(limits.timeout.count()));
  curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, 10L);
  curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, "");
  curl_easy_setopt(curl, CURLOPT_USERAGENT, "tco");
  curl_easy_setopt(curl, CURLOPT_NOPROXY, address.starts_with("http://127.0.0.1:") ? "*" : nullptr);
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, append_to_reply);
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &reply);
  const CURLcode code = curl_easy_perform(curl);
  long status = 0;
  curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
  if (code == CURLE_WRITE_ERROR) {
    reply.problem = msg::reply_too_large(limits.most_bytes >> 20U);
  } else if (code != CURLE_OK) {
    reply.problem = verbatim(lower(curl_easy_strerror(code)));
    reply.may_pass = code == CURLE_OPERATION_TIMEDOUT || code == CURLE_PARTIAL_FILE || code == CURLE_RECV_ERROR ||
                     code == CURLE_GOT_NOTHING || code == CURLE_COULDNT_CONNECT || code == CURLE_SEND_ERROR;
  } else if (status != 200) {
    reply.problem = msg::reply_has_status(status);
    reply.may_pass = status == 408 || status == 429 || status >= 500;
    curl_off_t seconds = 0;
    curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &seconds);
    reply.retry_after = std::chrono::seconds(seconds);
  }
  return reply;
}

}  // namespace

std::string download(const std::string& address, const DownloadLimits& limits) {
  auto pause = limits.first_pause;
  for (int attempt = 1;; ++attempt, pause *= 2) {
    Reply reply = fetch_once(address, limits);
    if (!reply.problem) return std::move(reply.body);
    if (reply.retry_after > limits.longest_pause)
      throw SystemError(msg::asked_to_wait(*reply.problem, reply.retry_after.count()));
    if (!reply.may_pass || attempt >= limits.attempts)
      throw SystemError(attempt > 1 ? msg::failed_repeatedly(*reply.problem, attempt) : *reply.problem);
    std::this_thread::sleep_for(std::max<std::chrono::milliseconds>(pause, reply.retry_after));
  }
}

}  // namespace tco
