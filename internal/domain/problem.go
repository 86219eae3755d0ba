package domain

import (
	"net/http"
	"strings"
)

// Problem is an error as the API and the command line's --json present it
// (RFC 9457).
type Problem struct {
	Type   string `json:"type" doc:"A URI that names the code." example:"urn:onceboard:problem:onboarding_conflict"`
	Title  string `json:"title" example:"Onboarding conflict"`
	Status int    `json:"status" example:"409"`
	Code   Code   `json:"code" doc:"Why it was not done. Branch on this." example:"onboarding_conflict"`
	Detail string `json:"detail" doc:"The cause, for people."`
}

var statusOfCode = map[Code]int{
	CodeInvalidRequest:         http.StatusUnprocessableEntity,
	CodeUnauthorized:           http.StatusUnauthorized,
	CodeForbidden:              http.StatusForbidden,
	CodeNotFound:               http.StatusNotFound,
	CodeHolderNotFound:         http.StatusNotFound,
	CodeHolderNotAccepted:      http.StatusConflict,
	CodeOnboardingConflict:     http.StatusConflict,
	CodeDecisionConflict:       http.StatusConflict,
	CodeDepositConflict:        http.StatusConflict,
	CodeNotReady:               http.StatusConflict,
	CodeIdempotencyKeyInUse:    http.StatusConflict,
	CodeIdempotencyKeyMismatch: http.StatusUnprocessableEntity,
	CodeTooLarge:               http.StatusRequestEntityTooLarge,
	CodeRateLimited:            http.StatusTooManyRequests,
	CodeUnavailable:            http.StatusServiceUnavailable,
}

// NewProblem presents a code and its detail.
func NewProblem(code Code, detail string) Problem {
	words := strings.ReplaceAll(string(code), "_", " ")
	return Problem{
		Type:   "urn:onceboard:problem:" + string(code),
		Title:  strings.ToUpper(words[:1]) + words[1:],
		Status: statusOfCode[code],
		Code:   code,
		Detail: detail,
	}
}
