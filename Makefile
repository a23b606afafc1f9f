# `make run` and `make test` install the system packages that they lack.

LINT = go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
export RAPID_SEED ?= 1

.PHONY: run build test race wine lint bench dist generate

run: build
	./stavefall $(ARGS)

build:
	@sh .ci/packages build
	go build -o stavefall .

test:
	@sh .ci/packages build test
	go test ./...

# Every package that starts a goroutine, or is tested beside one. The tests in real windows are left out.
race:
	@sh .ci/packages build test
	go test -race -short ./audio/... ./bitmapfont/... ./chart/analyze/... ./chart/library/... ./internal/... ./play/... ./skin/...

# Builds for Windows, opens that program's window under Wine, and plays a song with keys.
wine:
	@sh .ci/packages build test dist wine
	go test -count 1 -timeout 20m -tags wine -run UnderWine ./internal/cli

lint:
	@sh .ci/packages build
	go vet ./...
	CGO_ENABLED=0 go vet ./...
	$(LINT) run

bench:
	@sh .ci/packages build test bench
	go test -p 1 -run '^$$' -bench . -benchmem ./...

dist:
	@sh .ci/packages build dist
	bash .ci/dist

generate:
	go generate ./...
