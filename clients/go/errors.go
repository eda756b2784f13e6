package picafija

import (
	"strings"
	"time"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

// Reason says why the server refused a call, such as "NOT_YOUR_TURN". It is empty for any other
// error, and for nil.
func Reason(err error) string {
	return errorInfo(err).GetReason()
}

// Metadata gives the facts that come with a refusal's reason, such as "resume_cursor".
func Metadata(err error) map[string]string {
	return errorInfo(err).GetMetadata()
}

// RetryAfter says how long the server asks the caller to wait before trying again, and whether it
// gave such advice.
func RetryAfter(err error) (wait time.Duration, advised bool) {
	for _, detail := range status.Convert(err).Details() {
		if info, ok := detail.(*errdetails.RetryInfo); ok {
			return max(info.GetRetryDelay().AsDuration(), 0), true
		}
	}
	return 0, false
}

// errorInfo is nil unless the game refused the call.
func errorInfo(err error) *errdetails.ErrorInfo {
	for _, detail := range status.Convert(err).Details() {
		if info, ok := detail.(*errdetails.ErrorInfo); ok && info.Domain == "picafija" {
			return info
		}
	}
	return nil
}

// overALimit says whether one of the server's limits refused the call, which then changed nothing.
func overALimit(err error) bool {
	return status.Code(err) == codes.ResourceExhausted && !onThisSide(err)
}

// waitingMayMend says whether a stream that err ended may go on later from where it was.
func waitingMayMend(err error) bool {
	return transient(err) || overALimit(err)
}

// onThisSide says whether gRPC itself gave the error, as it does for a closed client, a request
// that cannot be encoded or an answer that is too large.
func onThisSide(err error) bool {
	return strings.HasPrefix(status.Convert(err).Message(), "grpc: ")
}

// transient says whether the same call may succeed later. If so, it may also have taken effect.
func transient(err error) bool {
	switch status.Code(err) {
	case codes.Unavailable, codes.DeadlineExceeded:
		return true
	case codes.Canceled, codes.Internal, codes.Unknown:
		// A broken stream gives these too.
		return Reason(err) == "" && !onThisSide(err)
	default:
		return false
	}
}
