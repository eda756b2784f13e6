package picafija

import (
	"strings"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

// Reason says why the server refused a call, such as "NOT_YOUR_TURN". It is empty for any other
// error, and for nil.
func Reason(err error) string {
	for _, detail := range status.Convert(err).Details() {
		if info, ok := detail.(*errdetails.ErrorInfo); ok && info.Domain == "picafija" {
			return info.Reason
		}
	}
	return ""
}

// transient says whether the same call may succeed later. If so, it may also have taken effect.
func transient(err error) bool {
	switch failure := status.Convert(err); failure.Code() {
	case codes.Unavailable, codes.DeadlineExceeded:
		return true
	case codes.Canceled, codes.Internal, codes.Unknown:
		// A broken stream gives these too. The prefix marks a fault on this side, such as a closed
		// client or a request that cannot be encoded.
		return Reason(err) == "" && !strings.HasPrefix(failure.Message(), "grpc: ")
	default:
		return false
	}
}
