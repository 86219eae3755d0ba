package cli

import (
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"
)

func init() { register(groupSetup, accountCommand) }

func accountCommand(t *tool) *cobra.Command {
	cmd := &cobra.Command{Use: "account", Short: "Create accounts, which cannot see each other's objects"}
	cmd.AddCommand(&cobra.Command{
		Use:     "create NAME",
		Short:   "Create an account",
		Long:    "Create an account, which verifies by the provider manual. A repeat prints the same account.",
		Example: "  onceboard account create acme\n  onceboard key create backend --role app --account acme",
		RunE: t.withService(func(ctx context.Context, s session, args []string) error {
			account, err := s.App.CreateAccount(ctx, args[0])
			if err != nil {
				return err
			}
			return t.print(account, func(w io.Writer) {
				var f fields
				f.add("Account", string(account.ID))
				f.add("Name", account.Name)
				f.add("Created", when(account.CreatedAt))
				f.write(w)
				fmt.Fprintf(w, "\nGive it a key: onceboard key create backend --role app --account %s\n", shellQuote(account.Name))
			})
		}),
	})
	return cmd
}
