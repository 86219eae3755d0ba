package app

import (
	"cmp"

	"example.com/onceboard/internal/domain"
)

// seal encrypts a provider's secrets. The previous webhook secret may be empty.
func (a *App) seal(id domain.ProviderID, credentials domain.Credentials, previous string) (sealed domain.ProviderSecrets, failed error) {
	seal := func(secret string) []byte {
		if secret == "" {
			return nil
		}
		box, err := a.secrets.Seal(secret, string(id))
		failed = cmp.Or(failed, err)
		return box
	}
	sealed = domain.ProviderSecrets{
		APIKey: seal(credentials.APIKey), WebhookSecret: seal(credentials.WebhookSecret), PreviousWebhookSecret: seal(previous),
	}
	return sealed, failed
}

// unseal undoes seal.
func (a *App) unseal(p domain.Provider) (credentials domain.Credentials, previous string, failed error) {
	open := func(box []byte) string {
		if box == nil {
			return ""
		}
		secret, err := a.secrets.Open(box, string(p.ID))
		failed = cmp.Or(failed, err)
		return secret
	}
	credentials = domain.Credentials{APIKey: open(p.Sealed.APIKey), WebhookSecret: open(p.Sealed.WebhookSecret)}
	previous = open(p.Sealed.PreviousWebhookSecret)
	return credentials, previous, failed
}
