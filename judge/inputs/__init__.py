"""Pure code about inputs: describing, checking, generating, shrinking and inferring them."""
