#!/bin/sh
# Runs `prata` as the services do: as their user, and with their settings, models and records.
set -eu
[ "$(id -u)" = 0 ] || exec sudo "$0" "$@"
set -a
# shellcheck source=systemd/prata.env
. /opt/prata/prata.env
case ${1:-} in install | fleet)
  umask 022
  CREDENTIALS_DIRECTORY=/etc/prata/credentials exec prata "$@" ;;
esac
PRATA_BROKER_PASSWORD=$(cat /etc/prata/credentials/broker-password)
PRATA_FURHAT_KEY=$(cat /etc/prata/credentials/furhat-key)
export PRATA_BROKER_PASSWORD PRATA_FURHAT_KEY
runuser -u prata -- test -x . || cd /
exec runuser -u prata -- /opt/prata/venv/bin/prata "$@"
