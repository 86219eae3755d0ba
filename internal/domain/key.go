package domain

import (
	"crypto/rand"
	"crypto/sha256"
	"time"
)

// KeyID names an API key. It is not the key's secret.
type KeyID string

func (KeyID) prefix() string { return "key_" }

// Key lets an application or an operator call the API for one account.
type Key struct {
	ID        KeyID      `json:"id"`
	Name      string     `json:"name"`
	Role      Role       `json:"role"`
	CreatedAt time.Time  `json:"created_at"`
	RevokedAt *time.Time `json:"revoked_at"`
}

// IssuedKey is a key at the one moment when its secret is known.
type IssuedKey struct {
	Key
	Secret string `json:"secret"`
}

// IssueKey makes a key and its secret. The secret's prefix lets a scanner
// recognise one that has leaked.
func IssueKey(name string, role Role, now time.Time) (IssuedKey, error) {
	if role != RoleApp && role != RoleOperator {
		return IssuedKey{}, Errorf(CodeInvalidRequest, "role must be %s or %s", RoleApp, RoleOperator)
	}
	if err := CheckRequiredLine("name", name, MaxName); err != nil {
		return IssuedKey{}, err
	}
	key := Key{ID: NewID[KeyID](), Name: name, Role: role, CreatedAt: now}
	return IssuedKey{Key: key, Secret: "obk_" + rand.Text()}, nil
}

// HashKeySecret is all that is stored of a secret.
func HashKeySecret(secret string) []byte {
	hash := sha256.Sum256([]byte(secret))
	return hash[:]
}
